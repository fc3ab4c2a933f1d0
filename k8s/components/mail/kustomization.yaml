# Lets the nodes send e-mail. The overlay sets QUARKUS_MAILER_HOST and the other settings.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - network-policy.yaml
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: wardroom
      spec:
        template:
          spec:
            containers:
              - name: wardroom
                env:
                  - name: QUARKUS_MAILER_USERNAME
                    valueFrom:
                      secretKeyRef: { name: wardroom-mail, key: username, optional: true }
                  - name: QUARKUS_MAILER_PASSWORD
                    valueFrom:
                      secretKeyRef: { name: wardroom-mail, key: password, optional: true }
