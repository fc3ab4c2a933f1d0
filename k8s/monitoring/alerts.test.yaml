# promtool test rules alerts.test.yaml
# Each check lists all that fires at that time, so a false alarm fails it too.
rule_files: [alerts.yaml]
evaluation_interval: 1m

tests:
  - name: One node stops answering, and then the other
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1 0x30
      - series: 'up{job="wardroom", instance="b"}'
        values: 1x10 0x20
    promql_expr_test:
      - expr: &firing count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 8m
        exp_samples:
          - {labels: '{alertname="WardroomNodeDown", instance="a"}', value: 1}
      - expr: *firing
        eval_time: 14m
        exp_samples:
          - {labels: '{alertname="WardroomNodeDown", instance="a"}', value: 1}
          - {labels: '{alertname="WardroomDown"}', value: 1}

  - name: No node is left to scrape
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1 1 stale
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples: []
      - expr: *firing
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="WardroomDown"}', value: 1}

  - name: The database fails over quickly, is then lost to one node, and then to both
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_database_up{job="wardroom", instance="a"}'
        values: 1 0 1 1 1 0x20
      - series: 'wardroom_database_up{job="wardroom", instance="b"}'
        values: 1 0 1x8 0x14
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 2m
        exp_samples: []
      - expr: *firing
        eval_time: 8m
        exp_samples:
          - {labels: '{alertname="WardroomNodeCutOff", instance="a"}', value: 1}
      - expr: *firing
        eval_time: 13m
        exp_samples:
          - {labels: '{alertname="WardroomDatabaseAway"}', value: 1}

  - name: The disk fills up, and later the database is read-only
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_database_up{job="wardroom", instance="a"}'
        values: 1x10 0x4 1x4 0x9
      - series: 'wardroom_disk_free_bytes{job="wardroom", instance="a"}'
        values: 2000000000 500000000x9 0x4 2000000000x20
      - series: 'wardroom_database_trouble{job="wardroom", instance="a", cause="disk-full"}'
        values: 0x10 1x4 0x20
      - series: 'wardroom_database_trouble{job="wardroom", instance="a", cause="read-only"}'
        values: 0x20 1x9
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: []
      - expr: *firing
        eval_time: 8m
        exp_samples:
          - {labels: '{alertname="WardroomDiskFilling", instance="a"}', value: 1}
      - expr: *firing
        eval_time: 14m
        exp_samples:
          - {labels: '{alertname="WardroomDiskFilling", instance="a"}', value: 1}
          - {labels: '{alertname="WardroomDiskFull"}', value: 1}
      - expr: *firing
        eval_time: 18m
        exp_samples: []
      - expr: *firing
        eval_time: 24m
        exp_samples:
          - {labels: '{alertname="WardroomDatabaseReadOnly"}', value: 1}

  - name: A few held clocks are no alarm, but a game whose moves are always refused is
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_database_up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_clock_holds_total{job="wardroom", instance="a"}'
        values: 0 0 5x8 10+5x20
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: []
      - expr: *firing
        eval_time: 16m
        exp_samples:
          - {labels: '{alertname="WardroomMovesRefused"}', value: 1}

  - name: A failover loses moves, and later a game cannot be read
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_games_set_back_total{job="wardroom", instance="a"}'
        values: 0 0 3x30
      - series: 'wardroom_games_set_aside{job="wardroom", instance="a"}'
        values: 0x20 1x10
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 4m
        exp_samples:
          - {labels: '{alertname="WardroomGamesSetBack"}', value: 1}
      - expr: *firing
        eval_time: 25m
        exp_samples:
          - {labels: '{alertname="WardroomGamesSetAside"}', value: 1}

  - name: Players' own mistakes and a few retries are no alarm, but many retries are
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_moves_total{job="wardroom", instance="a"}'
        values: 0+1000x40
      - series: 'wardroom_refusals_total{job="wardroom", instance="a", code="rate-limited"}'
        values: 0+900x40
      - series: 'wardroom_refusals_total{job="wardroom", instance="a", code="try-again"}'
        values: 0+10x10 200+100x29
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []
      - expr: *firing
        eval_time: 14m
        exp_samples: []
      - expr: *firing
        eval_time: 18m
        exp_samples:
          - {labels: '{alertname="WardroomRefusingCommands"}', value: 1}

  - name: Commands are refused where no move was ever made
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_refusals_total{job="wardroom", instance="a", code="try-again"}'
        values: 0+1x10 40+30x29
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []
      - expr: *firing
        eval_time: 18m
        exp_samples:
          - {labels: '{alertname="WardroomRefusingCommands"}', value: 1}

  - name: One fault is reported, and then forgotten
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_refusals_total{job="wardroom", instance="a", code="internal-error"}'
        values: 0x5 1x34
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: []
      - expr: *firing
        eval_time: 7m
        exp_samples:
          - {labels: '{alertname="WardroomInternalErrors", instance="a"}', value: 1}
      - expr: *firing
        eval_time: 25m
        exp_samples: []

  - name: One restart is an upgrade, and three are a loop
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'process_start_time_seconds{job="wardroom", instance="a"}'
        values: 1x4 2x4 3x4 4x20
    promql_expr_test:
      - expr: *firing
        eval_time: 12m
        exp_samples: []
      - expr: *firing
        eval_time: 16m
        exp_samples:
          - {labels: '{alertname="WardroomNodeRestarting", instance="a"}', value: 1}

  - name: All is quick
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_writer_commit_seconds_bucket{job="wardroom", instance="a", le="0.1"}'
        values: 0+100x40
      - series: 'wardroom_writer_commit_seconds_bucket{job="wardroom", instance="a", le="1.0"}'
        values: 0+100x40
      - series: 'wardroom_writer_commit_seconds_bucket{job="wardroom", instance="a", le="+Inf"}'
        values: 0+100x40
      - series: 'wardroom_writer_wait_seconds_bucket{job="wardroom", instance="a", le="0.1"}'
        values: 0+100x40
      - series: 'wardroom_writer_wait_seconds_bucket{job="wardroom", instance="a", le="5.0"}'
        values: 0+100x40
      - series: 'wardroom_writer_wait_seconds_bucket{job="wardroom", instance="a", le="+Inf"}'
        values: 0+100x40
      - series: 'wardroom_cpu_turn_seconds_bucket{job="wardroom", instance="a", le="0.5"}'
        values: 0+100x40
      - series: 'wardroom_cpu_turn_seconds_bucket{job="wardroom", instance="a", le="5.0"}'
        values: 0+100x40
      - series: 'wardroom_cpu_turn_seconds_bucket{job="wardroom", instance="a", le="+Inf"}'
        values: 0+100x40
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples: []

  - name: One in ten is slow
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_writer_commit_seconds_bucket{job="wardroom", instance="a", le="0.1"}'
        values: 0+90x40
      - series: 'wardroom_writer_commit_seconds_bucket{job="wardroom", instance="a", le="1.0"}'
        values: 0+100x40
      - series: 'wardroom_writer_commit_seconds_bucket{job="wardroom", instance="a", le="+Inf"}'
        values: 0+100x40
      - series: 'wardroom_writer_wait_seconds_bucket{job="wardroom", instance="a", le="0.1"}'
        values: 0+90x40
      - series: 'wardroom_writer_wait_seconds_bucket{job="wardroom", instance="a", le="5.0"}'
        values: 0+100x40
      - series: 'wardroom_writer_wait_seconds_bucket{job="wardroom", instance="a", le="+Inf"}'
        values: 0+100x40
      - series: 'wardroom_cpu_turn_seconds_bucket{job="wardroom", instance="a", le="0.5"}'
        values: 0+90x40
      - series: 'wardroom_cpu_turn_seconds_bucket{job="wardroom", instance="a", le="5.0"}'
        values: 0+100x40
      - series: 'wardroom_cpu_turn_seconds_bucket{job="wardroom", instance="a", le="+Inf"}'
        values: 0+100x40
    promql_expr_test:
      - expr: *firing
        eval_time: 8m
        exp_samples: []
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="WardroomSlowCommits"}', value: 1}
          - {labels: '{alertname="WardroomWritesBackingUp", instance="a"}', value: 1}
          - {labels: '{alertname="WardroomSlowBots", instance="a"}', value: 1}

  - name: Two nodes fill up
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_sockets_limit{job="wardroom", instance="a"}'
        values: 100x40
      - series: 'wardroom_sockets_limit{job="wardroom", instance="b"}'
        values: 100x40
      - series: 'wardroom_sockets{job="wardroom", instance="a"}'
        values: 45x14 90x25
      - series: 'wardroom_sockets{job="wardroom", instance="b"}'
        values: 45x40
    promql_expr_test:
      - expr: *firing
        eval_time: 14m
        exp_samples: []
      - expr: *firing
        eval_time: 21m
        exp_samples:
          - {labels: '{alertname="WardroomSocketsRunningOut", instance="a"}', value: 1}
      - expr: *firing
        eval_time: 26m
        exp_samples:
          - {labels: '{alertname="WardroomSocketsRunningOut", instance="a"}', value: 1}
          - {labels: '{alertname="WardroomNoNodeToSpare"}', value: 1}

  - name: A single node never had one to spare
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'wardroom_sockets_limit{job="wardroom", instance="a"}'
        values: 100x40
      - series: 'wardroom_sockets{job="wardroom", instance="a"}'
        values: 45x40
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples: []

  - name: The heap fills
    interval: 1m
    input_series:
      - series: 'up{job="wardroom", instance="a"}'
        values: 1x40
      - series: 'jvm_gc_max_data_size_bytes{job="wardroom", instance="a"}'
        values: 100x40
      - series: 'jvm_gc_live_data_size_bytes{job="wardroom", instance="a"}'
        values: 80x14 95x25
    promql_expr_test:
      - expr: *firing
        eval_time: 14m
        exp_samples: []
      - expr: *firing
        eval_time: 26m
        exp_samples:
          - {labels: '{alertname="WardroomHeapNearlyFull", instance="a"}', value: 1}
