# For the cluster's default controller, which must keep the Host header. Any gateway serves any
# client, so there are no sticky sessions.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: hexmoot
  annotations:
    # Gateways ping a quiet socket every 20 s; an idle timeout must be well above that.
    nginx.ingress.kubernetes.io/proxy-read-timeout: "120"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "120"
    nginx.org/websocket-services: gateway
    nginx.org/proxy-read-timeout: 120s
    nginx.org/proxy-send-timeout: 120s
spec:
  tls:
    - hosts: [hexmoot.example.org]
      secretName: hexmoot-tls
  rules:
    - host: hexmoot.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: gateway
                port:
                  name: http
