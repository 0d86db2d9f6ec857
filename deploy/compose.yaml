# In this folder: docker compose up --build --detach
name: railbird

services:
  railbird:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      # These win over .env, where a path of the host's would lead off the volume.
      DATABASE_PATH: /data/railbird.db
      BACKUP_FOLDER: /data/backups
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 90s # Time to finish a backup.
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # The default driver never deletes a log.

volumes:
  data:
