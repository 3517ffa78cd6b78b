package slack

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	rosterLife  = time.Minute
	rosterPage  = 1000
	rosterPages = 5
	// fewPeople are looked up one by one, and more in the list of members.
	fewPeople = 10
	// slackbot is no bot by Slack's own account.
	slackbot = "USLACKBOT"
)

// roster is the workspace's members, read in a few calls when a rush has used up users.info.
type roster struct {
	mu       sync.Mutex
	read     time.Time
	profiles map[string]chat.Profile
}

// user asks Slack about a person, and notes their name and language.
func (l *listener) user(ctx context.Context, r route, person string) (*slack.User, error) {
	user, err := fetch(ctx, l.Adapter, r, func(ctx context.Context) (*slack.User, error) { return l.api.GetUserInfoContext(ctx, person) })
	if err == nil {
		l.locales.Add(person, knownLocale{user.Locale, time.Now()})
		l.noteProfile(person, l.profileOf(user))
	}
	return user, err
}

func (a *Adapter) noteProfile(person string, profile chat.Profile) {
	a.noteName(person, profile.Name)
	a.admins.Add(person, profile.Admin)
}

func (a *Adapter) noteName(person, name string) {
	if name != "" {
		a.names.Add(person, name)
	}
}

// displayName is the name that Slack's own apps show.
func displayName(user *slack.User) string {
	return cmp.Or(user.Profile.DisplayName, user.Profile.RealName, user.RealName, user.Name)
}

// profile never waits for a turn. What it cannot learn is an error, not a person without rights.
func (l *listener) profile(ctx context.Context, person string) (profile chat.Profile, err error) {
	user, err := l.user(ctx, route{method: userInfo, by: time.Now()}, person)
	if err == nil {
		profile = l.profileOf(user)
	} else if pace.Limited(err) {
		if listed, ok := l.listed(ctx, person); ok {
			profile, err = listed, nil
		}
	}
	return profile, err
}

// profilesOf leaves out those that it could not look up.
func (l *listener) profilesOf(ctx context.Context, people []string) map[string]chat.Profile {
	found, listWorks := map[string]chat.Profile{}, len(people) > fewPeople
	for _, person := range people {
		if listWorks {
			if profile, ok := l.listed(ctx, person); ok {
				found[person] = profile
				continue
			}
			listWorks = len(found) > 0
		}
		// The list has nobody from another organisation.
		if user, err := l.user(ctx, route{method: userInfo, rank: localeLookup, once: true}, person); err == nil {
			found[person] = l.profileOf(user)
		}
	}
	return found
}

func (l *listener) listed(ctx context.Context, person string) (chat.Profile, bool) {
	r := &l.roster
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.read) > rosterLife {
		r.profiles = map[string]chat.Profile{}
		if err := l.readRoster(ctx, r.profiles); err != nil {
			l.log.Warn("could not list the members", "error", err)
		}
		if len(r.profiles) > 0 {
			r.read = time.Now()
		}
	}
	profile, ok := r.profiles[person]
	if ok {
		l.noteProfile(person, profile)
	}
	return profile, ok
}

func (l *listener) readRoster(ctx context.Context, into map[string]chat.Profile) (err error) {
	page := l.api.GetUsersPaginated(slack.GetUsersOptionLimit(rosterPage))
	for range rosterPages {
		if page, err = fetch(ctx, l.Adapter, route{method: userList, by: time.Now()}, page.Next); err != nil {
			return err
		}
		for _, user := range page.Users {
			into[user.ID] = l.profileOf(&user)
		}
		if page.Cursor == "" {
			break
		}
	}
	return nil
}

func (l *listener) profileOf(user *slack.User) chat.Profile {
	// A guest from another organisation may be an admin there, which counts for nothing here.
	ours := cmp.Or(user.TeamID, l.team) == l.team || slices.Contains(user.Enterprise.Teams, l.team)
	return chat.Profile{Name: displayName(user), Admin: ours && (user.IsAdmin || user.IsOwner),
		Bot: user.IsBot || user.Deleted || user.ID == slackbot}
}

// localeLife is how long a change of a person's language may go unnoticed.
const localeLife = time.Hour

// knownLocale is what Slack last said of a person's language, which no payload carries.
type knownLocale struct {
	locale string
	asked  time.Time
}

// localeOf gives a person's locale if it is cached, and never waits. If it is unknown or old it
// is looked up for next time, and changed, unless nil, is called if Slack then tells another.
func (l *listener) localeOf(person string, changed func(locale string)) string {
	known, _ := l.locales.Get(person)
	if time.Since(known.asked) < localeLife {
		return known.locale
	}
	// Noted first, so that neither a look-up on its way nor a refused one is repeated at each request.
	l.locales.Add(person, knownLocale{known.locale, time.Now()})
	started := l.lookups.start(1, func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, l.timing.request)
		defer cancel()
		user, err := l.user(ctx, route{method: userInfo, rank: localeLookup, once: true}, person)
		switch {
		case pace.Limited(err):
			l.locales.Add(person, known)
			l.listed(ctx, person) // for their name, so that their answer need not wait for it
		case err != nil:
			l.log.Debug("could not look up a locale", "error", err)
		case user.Locale != known.locale && changed != nil:
			changed(user.Locale)
		}
	})
	if !started {
		l.locales.Add(person, known)
	}
	return known.locale
}

// directChannel finds the conversation between a person and the bot.
func (a *Adapter) directChannel(ctx context.Context, person string) (string, error) {
	id, known := a.directChannels.Get(person)
	if known {
		return id, nil
	}
	err := a.call(ctx, route{method: openDirect}, func(ctx context.Context) error {
		channel, _, _, err := a.api.OpenConversationContext(ctx, &slack.OpenConversationParameters{Users: []string{person}})
		if err == nil && channel != nil {
			id = channel.ID
			a.directChannels.Add(person, id)
		}
		return err
	})
	return id, err
}
