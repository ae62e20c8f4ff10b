# Applied by itself, before the Secrets. Deleting it destroys the volumes.
apiVersion: v1
kind: Namespace
metadata:
  name: hexmoot
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
