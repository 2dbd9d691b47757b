#!/usr/bin/env node
// Runs the bundled program with V8's code cache, which saves compiling it at each start. Another version of Node
// rejects the cache and compiles as usual.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/program.js`;

function readCache() {
  try {
    return readFileSync(`${__dirname}/program.cache`);
  } catch {
    return undefined;
  }
}

exports.script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readCache() });
exports.script.runInThisContext()(require, __filename, __dirname);
