package slack

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
)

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
