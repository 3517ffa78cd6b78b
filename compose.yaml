services:
  bombgrid:
    build: .
    image: bombgrid
    env_file: .env
    # .env overrides the image's DATABASE_URL. This stops the bot if that names a file
    # outside the volume, which would be lost with the container.
    read_only: true
    restart: unless-stopped
    volumes:
      - data:/data

volumes:
  data:
