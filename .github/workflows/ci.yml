name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # The checks fetch Redis, Caddy, nginx and the validators with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The runner has Chrome and Firefox. These take root.
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb libgl1-mesa-dri libegl1 libgles2
      - run: .ci/run

  launcher:
    name: Fresh clone on ${{ matrix.os }}, Node 20
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - name: Serve the game and let bots play
        shell: bash
        run: |
          npm start -- --host 127.0.0.1 > server.log 2>&1 &
          trap 'cat server.log' EXIT
          curl --fail --silent --retry 200 --retry-delay 2 --retry-all-errors http://127.0.0.1:2567/ > /dev/null
          npm start -- bots --url 127.0.0.1:2567 --clients 4 --duration 10 \
            --no-default-thresholds --threshold 'joinFailures==0' --threshold 'desyncs==0'

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: docker build --file docker/Dockerfile --tag matchblade .
      - name: Smoke-test the image
        run: |
          docker run --detach --name game --read-only --publish 127.0.0.1:2567:2567 --volume game:/data matchblade
          trap 'docker logs game' EXIT
          for _ in $(seq 60); do
            health=$(docker inspect --format '{{.State.Health.Status}}' game)
            [ "$health" = healthy ] && break
            sleep 1
          done
          [ "$health" = healthy ]
          [ "$(docker exec game id -u)" != 0 ]
          curl --fail --silent http://127.0.0.1:2567/ > /dev/null
          docker exec game matchblade bots --url 127.0.0.1:2567 --clients 4 --duration 10 \
            --no-default-thresholds --threshold 'joinFailures==0' --threshold 'desyncs==0'
          docker kill --signal TERM game
          sleep 1
          docker stop game
          [ "$(docker inspect --format '{{.State.ExitCode}}' game)" = 0 ]
