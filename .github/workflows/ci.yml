name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    env:
      # The published data sets may not be passed on, so ctest lists their tests as skipped.
      RECSCOPE_ALLOW_NO_DATA: "1"
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
