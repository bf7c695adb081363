// Malformed attributes get a located error.
// RUN: opt-tool %s --split-input-file --verify-diagnostics

// expected-error @+1 {{repeated DLTI key: index}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32, #dlti.dl_entry<index, 64>>} {}

// -----

// expected-error @+1 {{a key cannot be empty}}
module attributes {dlti.map = #dlti.map<"" = 1>} {}

// -----

// expected-error @+1 {{expected each entry to name a #dlti.target_device_spec}}
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"CPU" = 1>} {}
