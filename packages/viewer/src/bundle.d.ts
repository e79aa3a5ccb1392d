/** The text of broadside.js, which the build provides: see vite.config.js. */
declare module 'virtual:bundle' {
  const text: string;
  export default text;
}
