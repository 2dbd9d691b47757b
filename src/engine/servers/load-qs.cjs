// CommonJS, so that a bundler defers qs and its dependencies until a query is read as Express 4 reads it.
exports.loadQsParse = () => require('qs/lib/parse.js');
