# Run with: promtool test rules prometheus-alerts.test.yaml
# Each series is healthy for nine minutes, give or take a blip, and then goes wrong.
rule_files: [prometheus-alerts.yaml]

tests:
  - interval: 1m
    input_series:
      - series: up{job="matchblade"}
        values: 1x9 0x20
      - series: process_start_time_seconds{job="matchblade"}
        values: 1x4 2x4 2+1x20
      - series: matchblade_storage_up
        values: 1x4 0 1x3 0x20
      - series: matchblade_redis_up
        values: 1x9 0x20
      - series: matchblade_reachable
        values: 1x9 0x20
      - series: matchblade_nodes_differ{in="rules"}
        values: 0x2 1x3 0x2 1x20
      - series: matchblade_backup_failing
        values: 0x9 1x20
      - series: matchblade_overloaded
        values: 0x7 1 0 1x20
      - series: matchblade_dropped_ticks_total
        values: 0+1x9 10+100x20
      - series: matchblade_ticks_total
        values: 0+1200x30
      - series: matchblade_refusals_total{cause="serverFull"}
        values: 0x9 1+1x20
      - series: matchblade_drops_total{reason="timedOut"}
        values: 0+2x9 20+20x20
      - series: matchblade_drops_total{reason="pageClosed"}
        values: 0+100x30
      - series: matchblade_players
        values: 40x30
      - series: matchblade_raids_crashed_total
        values: 0x9 1x20
      - series: matchblade_raids_set_aside_total
        values: _x10 1x20
      - series: matchblade_hiding_proxies
        values: 0x9 1x20
      - series: matchblade_log_dropped_lines_total
        values: 0x9 0+50x20
    promql_expr_test:
      - expr: count(max_over_time(ALERTS{alertstate="firing"}[10m]))
        eval_time: 9m
        exp_samples: []
      - expr: sum without (alertstate) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - { value: 1, labels: '{alertname="MatchbladeDown", severity="critical", job="matchblade"}' }
          - { value: 1, labels: '{alertname="MatchbladeRestarting", severity="critical", job="matchblade"}' }
          - { value: 1, labels: '{alertname="MatchbladeStorageFailing", severity="critical"}' }
          - { value: 1, labels: '{alertname="MatchbladeRedisAway", severity="critical"}' }
          - { value: 1, labels: '{alertname="MatchbladeNodeUnreachable", severity="critical"}' }
          - { value: 1, labels: '{alertname="MatchbladeNodesDiffer", severity="warning", in="rules"}' }
          - { value: 1, labels: '{alertname="MatchbladeBackupFailing", severity="warning"}' }
          - { value: 1, labels: '{alertname="MatchbladeOverloaded", severity="warning"}' }
          - { value: 1, labels: '{alertname="MatchbladeDroppingTicks", severity="warning"}' }
          - { value: 1, labels: '{alertname="MatchbladeFull", severity="warning", cause="serverFull"}' }
          - { value: 1, labels: '{alertname="MatchbladePlayersDropping", severity="warning"}' }
          - { value: 1, labels: '{alertname="MatchbladeRaidCrashed", severity="warning"}' }
          - { value: 1, labels: '{alertname="MatchbladeRaidSetAside", severity="warning"}' }
          - { value: 1, labels: '{alertname="MatchbladeProxyHidesPlayers", severity="warning"}' }
          - { value: 1, labels: '{alertname="MatchbladeLogDroppingLines", severity="warning"}' }

  # One node of two is removed, which is no fault. Then the last one leaves DNS too.
  - interval: 1m
    input_series:
      - series: up{job="matchblade", instance="a"}
        values: 1x2 stale
      - series: up{job="matchblade", instance="b"}
        values: 1x9 stale
    promql_expr_test:
      - expr: count(max_over_time(ALERTS{alertstate="firing"}[10m]))
        eval_time: 9m
        exp_samples: []
      - expr: sum without (alertstate) (ALERTS{alertstate="firing"})
        eval_time: 13m
        exp_samples:
          - { value: 1, labels: '{alertname="MatchbladeDown", severity="critical", job="matchblade"}' }
