package discord

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// inbox turns gateway events into requests. It runs in the read loop, so it never waits.
type inbox struct {
	*Adapter
	to      dispatch.Receiver
	running context.Context // ends with Run

	mu      sync.Mutex // an old socket's last event can overlap a new one's first
	self    string
	guilds  map[string]guild // those that the bot is in, by id
	threads threads
}

func (in *inbox) receive(name string, data []byte) {
	in.mu.Lock()
	defer in.mu.Unlock()
	defer dispatch.Survive(in.log, "on an event from Discord: "+name)
	var err error
	switch name {
	case "READY":
		err = wire.Read(data, in.ready)
	case "GUILD_CREATE":
		err = wire.Read(data, in.enterGuild)
	case "GUILD_UPDATE", "GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE", "THREAD_LIST_SYNC":
		err = wire.Read(data, in.learnGuild)
	case "GUILD_DELETE":
		err = wire.Read(data, in.leaveGuild)
	case "THREAD_CREATE", "THREAD_UPDATE", "CHANNEL_UPDATE":
		err = wire.Read(data, func(c discordgo.Channel) { in.threads.learn(c.GuildID, c); in.api.denials.forget(c.ID) })
	case "THREAD_DELETE", "CHANNEL_DELETE":
		err = wire.Read(data, func(c discordgo.Channel) { in.threads.forget(c.ID) })
	case "MESSAGE_DELETE":
		err = wire.Read(data, func(m wire.DiscordMessage) { in.deleted(m.GuildID, m.ChannelID, m.ID) })
	case "MESSAGE_DELETE_BULK":
		err = wire.Read(data, func(e discordgo.MessageDeleteBulk) { in.deleted(e.GuildID, e.ChannelID, e.Messages...) })
	case "MESSAGE_CREATE":
		err = wire.Read(data, in.message)
	case "MESSAGE_UPDATE":
		err = wire.Read(data, func(m wire.DiscordMessage) {
			if !m.Edited.IsZero() { // or it is a pin, or a link's preview
				in.message(m)
			}
		})
	case "INTERACTION_CREATE":
		err = wire.Read(data, in.interaction)
	}
	if err != nil {
		in.log.Warn("cannot read all of an event from Discord", "event", name, "reason", err)
	}
}

func (in *inbox) message(m wire.DiscordMessage) {
	human := m.Author.ID != "" && m.Author.ID != in.self && !m.Author.Bot && !m.Author.System && m.WebhookID == ""
	typed := m.Type == discordgo.MessageTypeDefault || m.Type == discordgo.MessageTypeReply
	if !human || !typed || m.ID == "" || m.ChannelID == "" {
		return
	}
	// Only a typed mention counts: a reply lists the bot among its mentions too.
	var mentioned bool
	m.Content, mentioned = in.withoutMention(m.Content, m.GuildID)
	author := discordgo.Member{User: &m.Author, Nick: m.Member.Nick, Roles: m.Member.Roles}
	author.Permissions = in.permissionsOf(m.GuildID, author)
	req := chat.Request{
		ID:             m.ID,
		Place:          placeOf(m.GuildID, m.ChannelID),
		Parent:         in.threads[m.ChannelID].ParentID,
		PrivateThread:  in.threads[m.ChannelID].Type == discordgo.ChannelTypeGuildPrivateThread,
		Person:         m.Author.ID,
		Name:           nameOf(author),
		NoPrivateReply: m.GuildID != "",
		Admin:          new(isAdmin(author)),
		Profile:        profileOf(author),
		Profiles:       in.profilesIn(m.GuildID, wire.Mentioned{}),
		GroupLocale:    groupLocale(in.guilds[m.GuildID].locale),
	}
	if mentioned || req.Place.Direct {
		req.Via = chat.ViaMention
	}
	req.Text, req.Files = in.contents(m)
	in.to.Message(req, m.Edited, &conversation{Adapter: in.Adapter, channel: m.ChannelID, source: m.ID, edited: m.Edited})
}

func (in *inbox) deleted(guild, channel string, ids ...string) {
	for _, id := range ids {
		if id != "" && channel != "" {
			in.to.Deleted(placeOf(guild, channel), id, &conversation{Adapter: in.Adapter, channel: channel, source: id})
		}
	}
}

func (in *inbox) withoutMention(text, guild string) (rest string, mentioned bool) {
	rest = strings.NewReplacer("<@"+in.self+">", "", "<@!"+in.self+">", "").Replace(text)
	if id := in.guilds[guild].role; id != "" {
		rest = strings.ReplaceAll(rest, "<@&"+id+">", "")
	}
	if rest == text {
		return text, false
	}
	return strings.TrimSpace(rest), true
}

// contents gathers all that a message shows: its own text and files, what it
// forwards, and the cards and layouts in which other bots put their text.
func (in *inbox) contents(m wire.DiscordMessage) (string, []chat.File) {
	var texts []string
	var files []chat.File
	add := func(text string) {
		if text != "" {
			texts = append(texts, text)
		}
	}
	add(m.Content)
	for _, e := range m.Embeds {
		if e.Type == discordgo.EmbedTypeRich && (m.Author.Bot || m.Author.ID == "") { // not a link's preview
			add(e.Description)
			for _, field := range e.Fields {
				add(field.Value)
			}
		}
	}
	wire.Walk(m.Components, func(c wire.Component) { add(string(c.Content)) })
	for _, a := range m.Attachments {
		files = append(files, in.file(a))
	}
	for _, snapshot := range m.Snapshots {
		text, more := in.contents(snapshot.Message)
		add(text)
		files = append(files, more...)
	}
	return strings.Join(texts, "\n"), files
}

func (in *inbox) interaction(e wire.Interaction) {
	e.Member.User = cmp.Or(e.Member.User, &e.User)
	req := chat.Request{
		ID:      e.ID,
		Place:   placeOf(e.GuildID, cmp.Or(e.Channel.ID, e.ChannelID)),
		Parent:  in.threads[e.ChannelID].ParentID,
		Person:  e.Member.User.ID,
		Name:    nameOf(e.Member),
		Admin:   new(isAdmin(e.Member)),
		Profile: profileOf(e.Member),
		Options: map[string]string{},

		Locale:      e.Locale,
		GroupLocale: groupLocale(e.GuildLocale),
		Visiting:    isVisit(e),

		Profiles:      in.profilesIn(e.GuildID, e.Data.Resolved.Mentioned),
		ChannelTitle:  e.Channel.Name,
		PrivateThread: slices.Contains([]discordgo.ChannelType{e.Channel.Type, in.threads[e.ChannelID].Type}, discordgo.ChannelTypeGuildPrivateThread),
	}
	if e.Context == wire.InOtherDM {
		req.Place.Direct = false // others read along, so what is private must stay so
	}
	if e.ID == "" || e.Token == "" || req.Person == "" {
		return
	}
	if e.Channel.IsThread() { // an archived one, too
		req.Parent = e.Channel.ParentID
	}
	answer := &interaction{
		Adapter:    in.Adapter,
		locale:     e.Locale,
		callback:   "interactions/" + e.ID + "/" + e.Token + "/callback",
		webhook:    "webhooks/" + e.AppID + "/" + e.Token,
		fromView:   e.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
		fromLayout: e.Message.Flags&layoutFlag != 0,
	}
	switch data := e.Data; {
	case e.Type == discordgo.InteractionApplicationCommandAutocomplete:
		go answer.suggest(in.running, suggestionsFor("", data.Options))
		return
	case e.Type == discordgo.InteractionApplicationCommand && data.TargetID != "":
		target := data.Resolved.Messages[data.TargetID]
		target.Content, _ = in.withoutMention(target.Content, e.GuildID)
		req.Via = chat.ViaMenu
		req.Text, req.Files = in.contents(target)
	case e.Type == discordgo.InteractionApplicationCommand:
		in.api.denials.forget(req.Place.Channel) // someone may be checking what they have just mended
		req.Via = chat.ViaCommand
		in.readOptions(&req, data.Options, data.Resolved.Attachments)
	case e.Type == discordgo.InteractionMessageComponent:
		req.Via = chat.ViaButton
		readPress(&req, data.CustomID, data.Values, e.Message)
	case e.Type == discordgo.InteractionModalSubmit:
		req.Via = chat.ViaForm
		in.readForm(&req, data.CustomID, data.Components, data.Resolved.Attachments)
	default:
		return
	}
	answer.via = req.Via
	in.to.Interact(req, answer)
}

// isVisit tells that only a person's own install brought the interaction, from a place that the bot is not in.
func isVisit(e wire.Interaction) bool {
	_, byGuild := e.Owners[wire.GuildInstall]
	_, byUser := e.Owners[wire.UserInstall]
	return byUser && !byGuild && e.Context != wire.InBotDM
}

func (in *inbox) readOptions(req *chat.Request, options []wire.Argument, attachments map[string]discordgo.MessageAttachment) {
	for _, o := range options {
		switch o.Type {
		case discordgo.ApplicationCommandOptionSubCommandGroup, discordgo.ApplicationCommandOptionSubCommand:
			req.Text = strings.TrimSpace(req.Text + " " + o.Name)
			in.readOptions(req, o.Options, attachments)
		case discordgo.ApplicationCommandOptionAttachment:
			req.Files = append(req.Files, in.file(attachments[string(o.Value)]))
		case discordgo.ApplicationCommandOptionUser:
			req.Options[o.Name] = "<@" + string(o.Value) + ">"
		default:
			req.Options[o.Name] = string(o.Value)
		}
	}
}

func placeOf(guild, channel string) chat.Place {
	return chat.Place{Platform: platform, Workspace: cmp.Or(guild, "dm:"+channel), Channel: channel, Direct: guild == ""}
}

func nameOf(m discordgo.Member) string { return cmp.Or(m.Nick, m.User.GlobalName, m.User.Username) }

func isAdmin(m discordgo.Member) bool {
	return m.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
}

func profileOf(m discordgo.Member) func(context.Context) (chat.Profile, error) {
	profile := chat.Profile{Name: nameOf(m), Admin: isAdmin(m)}
	return func(context.Context) (chat.Profile, error) { return profile, nil }
}
