apiVersion: v2
name: hexmoot
description: A self-hostable online hex strategy game
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
