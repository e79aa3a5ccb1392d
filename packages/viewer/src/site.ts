/**
 * The entry of broadside.js, which is both the page's script and the audit's worker. The build
 * inlines these imports; they are dynamic because Lit cannot be loaded without a document.
 */
import { serveAudits } from './audit/worker';

if (typeof document === 'undefined') serveAudits();
else void import('./replay/register').then(() => import('./app/register'));
