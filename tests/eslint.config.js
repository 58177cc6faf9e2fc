import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { files: ['src/site/boot.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['src/site/guard.js'], languageOptions: { sourceType: 'script', ecmaVersion: 5, globals: globals.browser } },
  { files: ['src/site/worker.js'], languageOptions: { sourceType: 'script', globals: { ...globals.serviceworker, RELEASE: 'readonly' } } },
  // Tests hand functions to the page, so they see both sets of names.
  { files: ['tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // Playwright reads a fixture's needs from its first parameter, so one that needs nothing takes `{}`.
  { files: ['tests/**/*.js'], rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] } },
];
