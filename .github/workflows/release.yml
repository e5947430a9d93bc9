name: Attach files to a release

on:
  release:
    types: [published]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  TAG: ${{ github.event.release.tag_name }}

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: |
          npm pack
          cp dist/index.html merge-once.html
          cp dist/NOTICES.txt merge-once.html.NOTICES.txt
          cp dist/NOTICES.txt merge-once.tgz.NOTICES.txt
          cat dist/NOTICES.txt dist/code/NOTICES.txt > merge-once.zip.NOTICES.txt
          cd dist && zip -r ../merge-once.zip index.html NOTICES.txt code
        env:
          MERGE_ONCE_URL: ${{ vars.MERGE_ONCE_URL }}
      - run: gh release upload "$TAG" merge-once.html merge-once.zip merge-once-*.tgz ./*.NOTICES.txt --clobber

  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux-x86_64, suffix: "" }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64, suffix: "" }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64, suffix: "" }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      FILE: merge-once-${{ matrix.name }}${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - run: cp "target/$TARGET/release/merge-once$SUFFIX" "$FILE"
      - run: npm run --silent notices -- "$TARGET" > "$FILE.NOTICES.txt"
      - run: gh release upload "$TAG" "$FILE" "$FILE.NOTICES.txt" --clobber
