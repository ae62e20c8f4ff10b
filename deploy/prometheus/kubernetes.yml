# For a Prometheus in the cluster. It finds the pods by DNS, so it needs no access to the API.
global:
  scrape_interval: 15s
rule_files:
  - alerts.yml
scrape_configs:
  - job_name: hexmoot
    dns_sd_configs:
      - names:
          - gateway-metrics.hexmoot.svc.cluster.local
          - room-node-metrics.hexmoot.svc.cluster.local
          - matchmaker-metrics.hexmoot.svc.cluster.local
        type: A
        port: 9090
    relabel_configs:
      - source_labels: [__meta_dns_name]
        regex: (.+)-metrics\..+
        target_label: role
