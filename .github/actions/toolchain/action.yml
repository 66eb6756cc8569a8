name: Toolchain
description: Node and Rust, and a cache of what the project's set-up installs by itself.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
        cache: npm
    # A fixed release, since the wasm's size is tested and changes with the compiler.
    - run: |
        rustup toolchain install 1.96.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
        rustup default 1.96.0
      shell: bash
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/shufflescope
          ~/.cargo/registry
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
