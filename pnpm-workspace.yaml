packages:
  - packages/*
  - apps/*

allowBuilds:
  msgpackr-extract: false
