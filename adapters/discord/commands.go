package discord

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	commandName    = "bombgrid"
	maxDescription = 100
)

type commandOption = discordgo.ApplicationCommandOption

// translations are Discord's names for the languages that the bot speaks besides English.
// Readers of Traditional Chinese are better served by Simplified than by English.
var translations = []discordgo.Locale{discordgo.ChineseCN, discordgo.ChineseTW}

var errUnregistered = errors.New("the command is not in Discord's list")

// register keeps trying beside the connection, which does not depend on it.
func (a *Adapter) register(ctx context.Context, app application) {
	var registered []discordgo.ApplicationCommand
	c := call{method: http.MethodGet, path: "applications/" + app.ID + "/commands", route: "commands", result: &registered}
	if a.shard == 0 { // commands belong to the application, so the other shards only ask for the id
		c.method, c.body = http.MethodPut, commands(app)
	}
	try := func() error {
		if err := a.api.do(ctx, c); err != nil {
			return err
		}
		for _, command := range registered {
			if command.Name == commandName && isID(command.ID) {
				a.mentions.Store(new(mentionsOf(command.ID)))
				return nil
			}
		}
		return errUnregistered
	}
	_ = pace.Retry{First: 10 * a.timing.retry, Longest: 10 * time.Minute}.Do(ctx, try, func(err error) bool {
		if ctx.Err() == nil && a.shard == 0 {
			a.log.Warn("cannot register /bombgrid; pastes, mentions and direct messages still work",
				"reason", a.api.describe(err), "retrying", !isRejected(err))
		}
		return !isRejected(err)
	})
}

// mentions holds the markup that makes a command clickable, by the command as it is typed.
type mentions map[string]string

func mentionsOf(id string) mentions {
	m := mentions{}
	for _, c := range bot.Commands() {
		typed := "/" + commandName + " " + c.Name
		m[typed] = "<" + typed + ":" + id + ">"
	}
	return m
}

func commands(app application) []wire.Command {
	slash := discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: commandName, Options: subcommands(""),
		Description: bot.Say("", "app.command").String(), DescriptionLocalizations: translated("app.command"),
	}
	for _, locale := range translations {
		translate(slash.Options, locale, subcommands(string(locale)))
	}
	menu := discordgo.ApplicationCommand{
		Type: discordgo.MessageApplicationCommand,
		Name: bot.Say("", "app.solve_board").String(), NameLocalizations: translated("app.solve_board"),
	}
	// A command may name only the installs that its app allows.
	contexts, installs := []wire.Context{wire.InGuild, wire.InBotDM}, []wire.IntegrationType{wire.GuildInstall}
	if app.installsOnAccounts() {
		contexts, installs = append(contexts, wire.InOtherDM), slices.Sorted(maps.Keys(app.Installs))
	}
	return []wire.Command{
		{ApplicationCommand: slash, Contexts: contexts, IntegrationTypes: installs},
		{ApplicationCommand: menu, Contexts: contexts, IntegrationTypes: installs},
	}
}

func translated(id string) *map[discordgo.Locale]string {
	texts := map[discordgo.Locale]string{}
	for _, locale := range translations {
		texts[locale] = bot.Say(string(locale), id).String()
	}
	return &texts
}

// translate copies the descriptions from the same options in another language.
func translate(options []*commandOption, locale discordgo.Locale, from []*commandOption) {
	for i, o := range options {
		if o.DescriptionLocalizations == nil {
			o.DescriptionLocalizations = map[discordgo.Locale]string{}
		}
		o.DescriptionLocalizations[locale] = from[i].Description
		translate(o.Options, locale, from[i].Options)
	}
}

func subcommands(locale string) []*commandOption {
	var top []*commandOption
	for _, c := range bot.CommandsIn(locale) {
		sub := &commandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: c.Name, Description: fit.Clip(c.Summary, maxDescription)}
		for _, o := range c.Options {
			sub.Options = append(sub.Options, optionOf(o))
		}
		group, name, grouped := strings.Cut(c.Name, " ")
		if !grouped {
			top = append(top, sub)
			continue
		}
		i := slices.IndexFunc(top, func(o *commandOption) bool { return o.Name == group })
		if i < 0 {
			i = len(top)
			top = append(top, &commandOption{Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: group, Description: bot.Say(locale, "app.group", group).String()})
		}
		sub.Name = name
		top[i].Options = append(top[i].Options, sub)
	}
	return top
}

func optionOf(o chat.Option) *commandOption {
	option := &commandOption{Name: o.Name, Description: fit.Clip(o.Summary, maxDescription)}
	switch o.Kind {
	case chat.IntegerOption:
		option.Type = discordgo.ApplicationCommandOptionInteger
	case chat.PersonOption:
		option.Type = discordgo.ApplicationCommandOptionUser
	case chat.FileOption:
		option.Type = discordgo.ApplicationCommandOptionAttachment
	default:
		option.Type, option.Autocomplete = discordgo.ApplicationCommandOptionString, o.Completes
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
	}
	return option
}
