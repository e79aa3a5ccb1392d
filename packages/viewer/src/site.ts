/** The entry of broadside.js. */
import './replay/register';
import './app/register';
