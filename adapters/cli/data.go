package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/config"
)

// backupFile is a backup's path as an argument.
type backupFile string

// Validate refuses what was not meant as a path. A URL may hold a password, so it is not shown.
func (f backupFile) Validate() error {
	if f == "" || f == "-" || strings.Contains(string(f), "://") {
		return errors.New("a backup is a file: give its path, such as backup.db")
	}
	return nil
}

type backupCmd struct {
	File backupFile `arg:"" help:"The file to write, which must not exist."`
}

func (c backupCmd) Run(p *Process, settings config.Settings) error {
	source, err := database(settings)
	if err != nil {
		return err
	}
	ctx, stop := p.UntilStopped()
	defer stop()
	rows, err := bot.Backup(ctx, source.Location, string(c.File))
	if err != nil {
		return fmt.Errorf("%w\nno backup of %s was made", cause(ctx, err), source.Name)
	}
	_, err = fmt.Fprintf(p.Stdout, "Copied %s from %s to %s, and the counts agree.\n", rowCount(rows), source.Name, c.File)
	return err
}

type restoreCmd struct {
	File backupFile `arg:"" help:"A file that bombgrid backup wrote."`
}

func (c restoreCmd) Run(p *Process, settings config.Settings) error {
	target, err := database(settings)
	if err != nil {
		return err
	}
	folder := "."
	if !settings.IsPostgres() {
		folder = filepath.Dir(target.Location)
	}
	aside, err := filepath.Abs(filepath.Join(folder, "bombgrid-before-restore-"+time.Now().Format("20060102-150405.000")+".db"))
	if err != nil {
		return err
	}
	ctx, stop := p.UntilStopped()
	defer stop()
	restored, err := bot.Restore(ctx, string(c.File), target.Location, aside)
	if restored.SetAside {
		fmt.Fprintf(p.Stdout, "The data that was in %s is set aside in %s\n", target.Name, aside)
	}
	if err != nil {
		return fmt.Errorf("%w\nnothing was restored to %s", cause(ctx, err), target.Name)
	}
	_, err = fmt.Fprintf(p.Stdout, "Restored %s from %s to %s, and the counts agree.\n", rowCount(restored.Rows), c.File, target.Name)
	return err
}

type copyDataCmd struct {
	URL string `arg:"" help:"The empty database: a SQLite file's path, or postgres://USER@HOST/NAME, with the password in PGPASSWORD."`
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
		return fmt.Errorf("%w\nnothing was copied from %s to %s", cause(ctx, err), source.Name, target.Name)
	}
	_, err = fmt.Fprintf(p.Stdout, "Copied %s from %s to %s, and the counts agree.\nSet DATABASE_URL to the new database, and start the bot.\n",
		rowCount(rows), source.Name, target.Name)
	return err
}

func rowCount(n int64) string {
	if n == 1 {
		return "1 row"
	}
	return fmt.Sprint(n, " rows")
}

// cause replaces whatever a driver makes of Ctrl-C.
func cause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}
