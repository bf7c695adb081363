// RUN: opt-tool --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

#a = 1
// expected-error @+1 {{redefinition of attribute alias id 'a'}}
#a = 2

// -----

// expected-error @+1 {{type names with a '.' are reserved}}
!a.b = i32

// -----

// expected-error @+1 {{undefined symbol alias id 'later'}}
"toy.op"() {a = #later} : () -> ()
#later = 1

// -----

// expected-error @+1 {{operation location alias was never defined}}
"toy.op"() : () -> () loc(#never)

// -----

// expected-error @+1 {{expected location, but found '1 : i64'}}
"toy.op"() : () -> () loc(#number)
#number = 1

// -----

// expected-error @+1 {{expected hex string blob for key 'w'}}
{-# dialect_resources: {builtin: {w: "0x04000000FG"}} #-}

// -----

// expected-error @+1 {{got non-power-of-2 value: 3}}
{-# dialect_resources: {builtin: {w: "0x03000000FF"}} #-}
