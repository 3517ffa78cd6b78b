package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/adapters/health"
	"github.com/bombgrid/bombgrid/adapters/slack"
	"github.com/bombgrid/bombgrid/config"
)

type manifestCmd struct{}

func (manifestCmd) Run(p *Process) error {
	manifest, err := slack.Manifest()
	if err == nil {
		_, err = fmt.Fprintln(p.Stdout, strings.TrimSpace(string(manifest)))
	}
	return err
}

type inviteCmd struct{}

func (inviteCmd) Run(p *Process, settings config.Settings) error {
	return p.printInvite(context.Background(), settings)
}

func (p *Process) printInvite(ctx context.Context, settings config.Settings) error {
	if settings.DiscordToken == "" {
		return errors.New("the link is made from your Discord app: run `bombgrid setup`, or set DISCORD_TOKEN")
	}
	adapter, err := newDiscord(settings, noLog)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	link, err := adapter.InviteURL(ctx)
	if err == nil {
		_, err = fmt.Fprintln(p.Stdout, link)
	}
	return err
}

type healthCmd struct{}

func (healthCmd) Run(p *Process, settings config.Settings) error {
	if settings.HTTPAddr == "" {
		return errors.New("set BOMBGRID_HTTP_ADDR, such as 127.0.0.1:8080, for the bot and for this command")
	}
	err := health.Ask(context.Background(), settings.HTTPAddr)
	if err == nil {
		_, err = fmt.Fprintln(p.Stdout, "ready")
	}
	return err
}
