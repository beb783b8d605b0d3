name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v6
        with:
          path: |
            .tools
            target
          key: site-${{ hashFiles('Cargo.toml', 'Cargo.lock', 'scripts/tools.sh') }}
      # Warnings are errors, and a newer Rust has new warnings, so this is the version that the project is tested with.
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component rustfmt,clippy --target wasm32-unknown-unknown
          rustup default "$version"
      - run: scripts/test
      # A publisher opts in to serving terrain by setting the repository variable HITLENS_FETCH_MAPS to true.
      - if: vars.HITLENS_FETCH_MAPS == 'true'
        uses: actions/cache/restore@v6
        with:
          path: map-exports
          key: maps-${{ vars.HITLENS_MAP_SERVICE }}-
          restore-keys: maps-${{ vars.HITLENS_MAP_SERVICE }}-
      # The site is published with the maps that it has, even if the service is slow or down.
      - if: vars.HITLENS_FETCH_MAPS == 'true'
        run: scripts/fetch-maps map-exports
        continue-on-error: true
        timeout-minutes: 30
        env:
          HITLENS_MAP_SERVICE: ${{ vars.HITLENS_MAP_SERVICE }}
      - if: vars.HITLENS_FETCH_MAPS == 'true' && hashFiles('map-exports/*.json') != ''
        uses: actions/cache/save@v6
        with:
          path: map-exports
          key: maps-${{ vars.HITLENS_MAP_SERVICE }}-${{ hashFiles('map-exports/*.json') }}
      - run: scripts/build
        env:
          HITLENS_MAP_EXPORTS: ${{ hashFiles('map-exports/*.json') != '' && 'map-exports' || '' }}
          HITLENS_MAP_SERVICE: ${{ vars.HITLENS_MAP_SERVICE }}
          HITLENS_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
