plugins:
  - amm
  - liquidity
  # Once the package is installed: starwake-plugin-sixth-dex
  - ./src/index.ts
