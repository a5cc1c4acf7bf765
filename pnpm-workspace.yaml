packages:
  - packages/*
  - apps/*
  - testing

allowBuilds:
  msgpackr-extract: false

skills:
  dirs: []
