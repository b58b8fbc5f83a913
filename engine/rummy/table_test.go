package rummy_test

import "teahouse/engine"

type options = engine.Options
