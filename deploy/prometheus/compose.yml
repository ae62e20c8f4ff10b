# For a Prometheus on the network hexmoot_backend.
global:
  scrape_interval: 15s
rule_files:
  - alerts.yml
scrape_configs:
  - job_name: hexmoot
    static_configs:
      - targets: ["gateway-1:9090", "gateway-2:9090"]
        labels: { role: gateway }
      - targets: ["room-node-1:9090", "room-node-2:9090"]
        labels: { role: room-node }
      - targets: ["matchmaker:9090"]
        labels: { role: matchmaker }
