apiVersion: apps/v1
kind: Deployment
metadata:
  name: keycloak
spec:
  # They find each other through their database.
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: keycloak
  # Two releases of Keycloak may not share a database. Games and sessions go on while it is away.
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: keycloak
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: keycloak
      containers:
        - name: keycloak
          image: quay.io/keycloak/keycloak:26.7.4
          args: [start, --import-realm]
          ports:
            - name: http
              containerPort: 8080
            - name: management
              containerPort: 9000
          envFrom:
            - configMapRef:
                name: keycloak
          env:
            - name: KC_BOOTSTRAP_ADMIN_USERNAME
              valueFrom:
                secretKeyRef:
                  name: keycloak-admin
                  key: username
            - name: KC_BOOTSTRAP_ADMIN_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: keycloak-admin
                  key: password
            - name: KC_DB
              value: postgres
            - name: KC_DB_USERNAME
              valueFrom:
                secretKeyRef:
                  name: keycloak-database
                  key: username
            - name: KC_DB_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: keycloak-database
                  key: password
            - name: KC_DB_POOL_MAX_SIZE
              value: "20"
            - name: KC_HEALTH_ENABLED
              value: "true"
            # kustomization.yaml replaces login-host and game-host.
            - name: KC_HOSTNAME
              value: https://login-host
            # The console, through "kubectl port-forward". The Ingress does not serve it.
            - name: KC_HOSTNAME_ADMIN
              value: http://localhost:8180
            - name: KC_HTTP_ENABLED
              value: "true"
            # Without this, readiness does not look at the database.
            - name: KC_METRICS_ENABLED
              value: "true"
            - name: KC_PROXY_HEADERS
              value: xforwarded
            # The realm reads these two when it is imported.
            - name: WARDROOM_PUBLIC_URL
              value: https://game-host
            - name: BACKCHANNEL_BASE_URL
              value: http://wardroom:8080
          resources:
            requests:
              cpu: 250m
              memory: 1280Mi
            limits:
              memory: 1280Mi
          startupProbe:
            httpGet:
              path: /health/started
              port: management
            periodSeconds: 5
            failureThreshold: 120
          readinessProbe:
            httpGet:
              path: /health/ready
              port: management
            timeoutSeconds: 5
          livenessProbe:
            httpGet:
              path: /health/live
              port: management
            timeoutSeconds: 5
          # Its files stay writable, because the stock image rebuilds itself at each start.
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: realm
              mountPath: /opt/keycloak/data/import
              readOnly: true
      volumes:
        - name: realm
          configMap:
            name: keycloak-realm
