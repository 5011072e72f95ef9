// CommonJS, so that NODE_PATH finds the tools in build/npm.
const typescript = require("typescript-eslint");

module.exports = typescript.config(
  { ignores: ["build/"] },
  ...typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: "tsconfig.json", tsconfigRootDir: __dirname } },
    rules: {
      complexity: ["error", 20],
      eqeqeq: "error",
      "max-lines-per-function": ["error", 80],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
);
