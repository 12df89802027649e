name: Pages

env:
  # Where to install Bladebook from, such as "https://github.com/OWNER/bladebook/archive/refs/heads/main.zip".
  BLADEBOOK_SOURCE: ""

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Bladebook
        run: python -m pip install "${BLADEBOOK_SOURCE:?Fill in this line of .github/workflows/pages.yml}"
      - if: github.event_name == 'pull_request'
        run: bladebook check
      - if: github.event_name != 'pull_request'
        id: pages
        uses: actions/configure-pages@v5
      - if: github.event_name != 'pull_request'
        run: bladebook build --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: public

  deploy:
    if: github.event_name != 'pull_request'
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
