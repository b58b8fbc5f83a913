package text

import (
	"strings"
	"testing"
)

func TestNamesThatLookAlikeShareALikeness(t *testing.T) {
	groups := []string{
		"Azad|azad|AZAD|A z a d|Аzаd|Azad.|Ａｚａｄ|Az\u200dad|Az-ad",
		"Hemin|Неmin|HEMİN|hemın|Hernin",
		"Ali|AIi|ALI|A1i",
		"Нина|НИНА|нина",
		"کاکە علی|كاكه علي|کاکه\u200c على|كاكة عـلي|کاکەعلی|كَاكَه عَلِي",
		"احمد|أحمد|ﺍﺣﻤﺪ",
		"Lana 27|Lana ٢٧|lana۲۷",
		"Şad|şad|S\u0327ad", "Sad", "Shad", "Lana 28", "Lana",
		"ڕێباز", "ریباز", "شیرین", "سیرین", "?!", "!?", "🙂", "🙃",
	}
	owners := map[string]string{}
	for _, group := range groups {
		names := strings.Split(group, "|")
		key := Likeness(names[0])
		if other, taken := owners[key]; taken || key == "" {
			t.Errorf("%q looks like %q", names[0], other)
		}
		owners[key] = names[0]
		for _, name := range names {
			if Likeness(name) != key {
				t.Errorf("%q is %q, and %q is %q", names[0], key, name, Likeness(name))
			}
		}
	}
}

func TestDigitsOfAnyScriptAreRead(t *testing.T) {
	if got := strings.Map(WesternDigit, "09 ٠٩ ۰۴۹ ０９ ०९ 𝟘𝟡 x"); got != "09 09 049 09 09 09 x" {
		t.Error(got)
	}
}
