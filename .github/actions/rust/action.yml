name: Rust
description: Installs the Rust that every workflow uses. It is pinned, since a new one brings new warnings.

inputs:
  options:
    description: For `rustup toolchain install`, such as components and targets
    default: ""

runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: 1.95.0
      run: |
        rustup toolchain install "$VERSION" --profile minimal --no-self-update ${{ inputs.options }}
        echo "RUSTUP_TOOLCHAIN=$VERSION" >>"$GITHUB_ENV"
