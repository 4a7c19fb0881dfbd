/** What vite adds to modules. */
declare module '*.css';

declare module '*?worker' {
  const create: new () => Worker;
  export default create;
}

interface ImportMeta {
  glob(pattern: string, options: { query: '?raw'; import: 'default'; eager: true }): Record<string, string>;
}
