# Alert rules for Prometheus: list this file under rule_files. They expect the scrape job to be called matchblade.
groups:
  - name: matchblade
    rules:
      # A node that is found through DNS has no series at all once it stops.
      - alert: MatchbladeDown
        expr: up{job="matchblade"} == 0 or absent(up{job="matchblade"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Prometheus cannot scrape a server, or finds none. Check that it runs, and that the metrics token is right.

      - alert: MatchbladeRestarting
        expr: changes(process_start_time_seconds{job="matchblade"}[15m]) > 2
        labels: { severity: critical }
        annotations:
          summary: The server has started three times in a quarter of an hour. Its log says why it stops.

      - alert: MatchbladeStorageFailing
        expr: matchblade_storage_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The database is failing, and results wait in memory. The admin page names the cause.

      - alert: MatchbladeRedisAway
        expr: matchblade_redis_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Redis cannot be reached, so nobody can join.

      - alert: MatchbladeNodeUnreachable
        expr: matchblade_reachable == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Players cannot get to this node, so it adopts no raids. The admin page names the cure.

      # Nodes differ in the course of every upgrade.
      - alert: MatchbladeNodesDiffer
        expr: matchblade_nodes_differ == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The nodes differ in their release, password or rules. Finish the upgrade, or give all the same settings.

      - alert: MatchbladeBackupFailing
        expr: matchblade_backup_failing == 1
        labels: { severity: warning }
        annotations:
          summary: The last scheduled backup failed. The admin page names the cause.

      - alert: MatchbladeOverloaded
        expr: avg_over_time(matchblade_overloaded[5m]) > 0.5
        labels: { severity: warning }
        annotations:
          summary: New raids are refused for lack of CPU. Lower maxPlayers, or add a node.

      - alert: MatchbladeDroppingTicks
        expr: rate(matchblade_dropped_ticks_total[5m]) / rate(matchblade_ticks_total[5m]) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Over 1% of ticks are skipped, so players see the game stutter. Look for what else uses the CPU.

      - alert: MatchbladeFull
        expr: rate(matchblade_refusals_total{cause="serverFull"}[5m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Players keep being turned away. Raise maxRaids or maxPlayers, or add a node.

      - alert: MatchbladePlayersDropping
        expr: sum without (reason) (increase(matchblade_drops_total{reason=~"connectionLost|timedOut|tooSlow"}[10m])) > 20 + max_over_time(matchblade_players[10m])
        labels: { severity: warning }
        annotations:
          summary: More connections were lost in ten minutes than there are players. Check the network and the proxy's timeouts.

      - alert: MatchbladeRaidCrashed
        expr: increase(matchblade_raids_crashed_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: A raid was closed by an error of its own. The log has the error.

      # This happens as the server starts, before the first scrape, so `increase` would miss it.
      - alert: MatchbladeRaidSetAside
        expr: matchblade_raids_set_aside_total > 0 unless matchblade_raids_set_aside_total offset 15m == matchblade_raids_set_aside_total
        labels: { severity: warning }
        annotations:
          summary: A raid could not be resumed. The log says why.

      - alert: MatchbladeProxyHidesPlayers
        expr: matchblade_hiding_proxies > 0
        labels: { severity: warning }
        annotations:
          summary: All players behind a proxy share one address's limits and bans. The admin page names the cure.

      - alert: MatchbladeLogDroppingLines
        expr: increase(matchblade_log_dropped_lines_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: The log's output is stuck or failing, and lines are lost.
