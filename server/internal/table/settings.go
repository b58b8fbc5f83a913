package table

import (
	"teahouse/engine"
	"teahouse/protocol"
)

const publicClockSeconds = 45

// Settings describes what Create's settings may hold.
func Settings() []engine.Option {
	return []engine.Option{
		engine.FlagOption("public", engine.Wording{Key: "setting.public", Text: "Listed in the lobby"}, false),
		engine.ChoiceOption("clock", engine.Wording{Key: "setting.clock", Text: "Seconds for a turn (0 for no clock)"}, 0, 0, 15, 30, publicClockSeconds, 60, 90, 120),
		engine.ChoiceOption("opening_time", engine.Wording{Key: "setting.opening_time", Text: "Extra seconds for an opening"}, 0, 0, 15, 30, 60),
		engine.FlagOption("hints", engine.Wording{Key: "setting.hints", Text: "Hints among people"}, false),
		engine.FlagOption("assist", engine.Wording{Key: "setting.assist", Text: "Show the grouping row and other help"}, true),
		engine.FlagOption("browse", engine.Wording{Key: "setting.browse", Text: "Allow looking through the piles"}, true),
	}
}

func resolveSettings(rules *engine.RuleSet, given engine.Options) (protocol.Settings, error) {
	values, err := engine.ResolveOptions(Settings(), given)
	if err != nil {
		return protocol.Settings{}, BadRequest(err)
	}
	settings := protocol.Settings{
		Public: values.Flag("public"), Clock: values.Int("clock"), OpeningTime: values.Int("opening_time"),
		Hints: values.Flag("hints"), Assist: values.Flag("assist"), Browse: values.Flag("browse"),
	}
	if settings.Public && given["clock"] == nil {
		settings.Clock = publicClockSeconds
	}
	switch {
	case settings.Public && settings.Clock == 0:
		err = publicClock.with()
	case settings.OpeningTime > 0 && (settings.Clock == 0 || !rules.LaysDown):
		err = openingClock.with()
	case settings.Hints && !settings.Assist:
		err = hintsAssist.with()
	}
	return settings, err
}
