// Package slack connects the bot to a Slack workspace through Socket Mode.
package slack

import (
	"context"
	"errors"
	"log/slog"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/bot"
)

// Options are what an Adapter is made from.
type Options struct {
	BotToken string
	AppToken string
	APIURL   string
	Log      *slog.Logger
}

// Adapter is the bot's presence in one workspace.
type Adapter struct{}

// New makes an Adapter, and does no I/O.
func New(Options) (*Adapter, error) { return &Adapter{}, nil }

func (a *Adapter) Run(context.Context, *dispatch.Dispatcher) error { return errors.ErrUnsupported }
func (a *Adapter) Ready() bool                                     { return false }
func (a *Adapter) Reconnects() uint64                              { return 0 }
func (a *Adapter) Drain(context.Context)                           {}
func (a *Adapter) Diagnose(context.Context) []dispatch.Finding     { return nil }
func (a *Adapter) Post(context.Context, bot.Place, string, bot.Reply) (string, error) {
	return "", errors.ErrUnsupported
}
func (a *Adapter) Update(context.Context, bot.Place, string, bot.Reply) error {
	return errors.ErrUnsupported
}
