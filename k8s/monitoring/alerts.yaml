# "critical" means that people cannot play. "warning" can wait for the morning.
groups:
  - name: wardroom
    rules:
      - alert: WardroomDown
        expr: absent(up{job="wardroom"} == 1)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No node answers.
          description: Read a node's last log line. A node does not start without its database.

      - alert: WardroomDatabaseAway
        expr: |
          max(wardroom_database_up{job="wardroom"}) == 0
            unless on () (wardroom_database_trouble{job="wardroom", cause=~"disk-full|read-only"} == 1)
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: No node reaches the database.
          description: Mend PostgreSQL. Games resume by themselves, and nobody loses on time.

      - alert: WardroomDiskFull
        expr: max(wardroom_database_trouble{job="wardroom", cause="disk-full"}) == 1
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: The database's disk is full.
          description: Free some space. Games resume by themselves, and nobody loses on time.

      - alert: WardroomDatabaseReadOnly
        expr: max(wardroom_database_trouble{job="wardroom", cause="read-only"}) == 1
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: The database is read-only.
          description: Point the nodes at the primary, or promote one. Games resume by themselves.

      - alert: WardroomMovesRefused
        # Any move that is committed clears the gauge, so one game that is stuck shows only in the holds.
        expr: |
          max(wardroom_database_trouble{job="wardroom", cause="refused"}) == 1
            or (sum(increase(wardroom_clock_holds_total{job="wardroom"}[2m])) > 0
              and on () min(wardroom_database_up{job="wardroom"}) == 1)
        for: 3m
        labels:
          severity: critical
        annotations:
          summary: The database answers, but moves are being refused.
          description: A node's log has the error. Those players' clocks are held meanwhile.

      - alert: WardroomDiskFilling
        expr: wardroom_disk_free_bytes{job="wardroom"} < 2^30
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Less than 1 GiB is free for the embedded database of {{ $labels.instance }}."
          description: Free some space. Games pause when the disk is full.

      - alert: WardroomGamesSetBack
        expr: sum(increase(wardroom_games_set_back_total{job="wardroom"}[15m])) > 0
        labels:
          severity: warning
        annotations:
          summary: The database has lost moves that players had seen.
          description: A replica that lagged has taken over. The log names the games. Replicate synchronously.

      - alert: WardroomGamesSetAside
        expr: max(wardroom_games_set_aside{job="wardroom"}) > 0
        labels:
          severity: warning
        annotations:
          summary: Some stored games cannot be read.
          description: The table set_aside_game lists them. Mend their rows, or run the release that wrote them.

      - alert: WardroomRefusingCommands
        # A share of the moves, so that it suits any crowd, above a floor for a server at rest.
        expr: |
          sum(rate(wardroom_refusals_total{job="wardroom", code=~"try-again|outcome-unknown"}[2m]))
            > 0.1 + 0.05 * (sum(rate(wardroom_moves_total{job="wardroom"}[2m])) or vector(0))
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: More than one command is turned away for every twenty moves.
          description: The nodes or the database are overloaded, or commits wait for a standby.

      - alert: WardroomNodeDown
        expr: up{job="wardroom"} == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} does not answer."
          description: Its players have moved to other nodes. Read its log.

      - alert: WardroomNodeCutOff
        expr: |
          wardroom_database_up{job="wardroom"} == 0
            and on () max(wardroom_database_up{job="wardroom"}) == 1
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} cannot reach the database, though other nodes can."
          description: Check its network, and whether PostgreSQL has connections to spare.

      - alert: WardroomNodeRestarting
        expr: changes(process_start_time_seconds{job="wardroom"}[30m]) >= 3
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} has restarted three times in half an hour."
          description: Read the log of its last run, and see whether it ran out of memory.

      - alert: WardroomInternalErrors
        expr: increase(wardroom_refusals_total{job="wardroom", code="internal-error"}[15m]) > 0
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} has answered internal-error."
          description: That is a fault in Wardroom. The log has the stack trace.

      - alert: WardroomSlowCommits
        expr: |
          histogram_quantile(0.99, sum by (le) (rate(wardroom_writer_commit_seconds_bucket{job="wardroom"}[5m]))) > 0.25
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: One commit in a hundred takes over 250 ms.
          description: Look at PostgreSQL's disk and standbys. More nodes will not help.

      - alert: WardroomWritesBackingUp
        expr: |
          histogram_quantile(0.99, sum by (instance, le) (rate(wardroom_writer_wait_seconds_bucket{job="wardroom"}[5m]))) > 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "On {{ $labels.instance }}, one batch in a hundred waits over a second to be written."
          description: If commits are quick, the node is short of CPU.

      - alert: WardroomSlowBots
        expr: |
          histogram_quantile(0.99, sum by (instance, le) (rate(wardroom_cpu_turn_seconds_bucket{job="wardroom"}[5m]))) > 1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "On {{ $labels.instance }}, one bot's turn in a hundred takes over a second."
          description: Give the node more CPU, or add a node.

      - alert: WardroomSocketsRunningOut
        expr: wardroom_sockets{job="wardroom"} > 0.85 * wardroom_sockets_limit{job="wardroom"}
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} has over 85% of the sockets that it takes."
          description: Add a node. The autoscaler follows CPU, and idle sockets use none.

      - alert: WardroomNoNodeToSpare
        expr: |
          sum(wardroom_sockets{job="wardroom"})
            > sum(wardroom_sockets_limit{job="wardroom"}) - max(wardroom_sockets_limit{job="wardroom"})
            and count(wardroom_sockets_limit{job="wardroom"}) > 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: If a node stopped, the others could not take all its players.
          description: Add a node before the next upgrade.

      - alert: WardroomHeapNearlyFull
        # What survives a collection. The heap in use comes near its limit in good health too.
        expr: jvm_gc_live_data_size_bytes{job="wardroom"} > 0.9 * jvm_gc_max_data_size_bytes{job="wardroom"}
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} is running out of heap."
          description: Raise its memory limit, or lower WARDROOM_LIMITS_MAX_SOCKETS.
