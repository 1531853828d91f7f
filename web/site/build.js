// Builds the app, `wordwright.js` and its types into the site's folder.

import { join } from 'node:path';
import typescript from 'typescript';
import { build, resolveConfig } from 'vite';

const config = { configFile: 'site/vite.config.ts', logLevel: 'warn' };
await build(config);
await build({ ...config, mode: 'module' });

const { outDir } = (await resolveConfig(config, 'build')).build;
const program = typescript.createProgram(['src/wasm/wordwright.ts'], {
  declaration: true,
  emitDeclarationOnly: true,
  noCheck: true,
  strict: true,
  types: [],
  target: typescript.ScriptTarget.ES2023,
  module: typescript.ModuleKind.Preserve,
  outDir: join(outDir, 'types'),
});
for (const file of ['wasm/wordwright', 'engine/engine', 'engine/schema']) {
  program.emit(program.getSourceFile(`src/${file}.ts`));
}
