services:
  bombgrid:
    build: .
    image: bombgrid
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data

volumes:
  data:
