# Needs "GitHub Actions" as the source in the repository's Pages settings.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  deploy:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchain
      - run: npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: pages
        uses: actions/deploy-pages@v5
