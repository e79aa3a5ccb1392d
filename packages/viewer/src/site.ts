/** The entry of broadside.js, which is both the page's script and the audit's worker. */
import './audit/worker-entry';
import './replay/register';
import './app/register';
