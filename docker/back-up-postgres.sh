#!/bin/sh
# Dumps PostgreSQL into a folder every EVERY_SECONDS, and keeps the newest KEEP dumps. The PG* variables name the database.
# Each file's name begins with a serial number, so their order does not depend on the clock.
set -eu
cd "$1"
every=${EVERY_SECONDS:-86400}
keep=${KEEP:-7}
# A dump holds the secret that signs guests.
umask 077
trap exit TERM INT

dumps() { ls | grep -E '^[0-9]{6}-.*\.dump$' | sort -r; }
pause() { sleep "$1" & wait $!; }

# A restart waits out the rest of the interval, or a run of restarts would push out every older dump.
newest=$(dumps | head -n 1)
if [ -n "$newest" ]; then
  age=$(($(date +%s) - $(stat -c %Y "$newest")))
  if [ "$age" -ge 0 ] && [ "$age" -lt "$every" ]; then pause $((every - age)); fi
fi

while true; do
  serial=$(dumps | head -n 1 | cut -c 1-6 | sed 's/^0*//')
  file=$(printf '%06d-%s.dump' $((${serial:-0} + 1)) "$(date -u +%Y-%m-%dT%H%M%SZ)")
  # The query fails until a node has made the tables, so an empty database never takes a dump's place.
  if psql --command 'select from secrets' > /dev/null && pg_dump --format custom --file partial; then
    mv partial "$file"
    dumps | tail -n "+$((keep + 1))" | xargs -r rm
    echo "Wrote $file."
    pause "$every"
  else
    echo "The backup failed. Trying again in a minute." >&2
    pause 60
  fi
done
