#!/usr/bin/env node
await import('../dist/lib/cli.js');
