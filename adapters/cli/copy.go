package cli

import (
	"errors"
	"fmt"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/config"
)

type copyDataCmd struct {
	URL string `arg:"" help:"The empty database: a SQLite file's path, or postgres://USER:PASSWORD@HOST/NAME."`
}

func (c copyDataCmd) Run(p *Process, settings config.Settings) error {
	source, err := database(settings)
	if err != nil {
		return err
	}
	target, err := config.ParseDatabase(c.URL)
	if err != nil {
		return fmt.Errorf("the target %w", err)
	}
	ctx, stop := p.UntilStopped()
	defer stop()
	rows, err := bot.CopyData(ctx, source.Location, target.Location)
	if err != nil {
		if ctx.Err() != nil {
			err = errors.New("interrupted")
		}
		return fmt.Errorf("%w\nnothing was copied from %s to %s", err, source.Name, target.Name)
	}
	_, err = fmt.Fprintf(p.Stdout, "Copied %d rows from %s to %s, and the counts agree.\nSet DATABASE_URL to the new database, and start the bot.\n",
		rows, source.Name, target.Name)
	return err
}
