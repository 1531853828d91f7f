export * from './types/wasm/wordwright.js';
