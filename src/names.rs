//! Enums whose values have names, as on the command line.

/// Gives an enum the constant `ALL`, and implements `Display` and `FromStr` with the given names.
///
/// In `named!(Colour { Red = "red", Grey = "grey" | "gray" })`, both "grey" and "gray" are read as
/// `Colour::Grey`, and it is displayed as "grey".
macro_rules! named {
    ($type:ident { $($variant:ident = $name:literal $(| $alias:literal)*),* }) => {
        impl $type {
            /// All values of this enum.
            ///
            /// Each value has a short name. `to_string` returns the name of a value, and `parse` turns
            /// a name into a value.
            pub const ALL: &'static [$type] = &[$($type::$variant),*];
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $($type::$variant => $name),* })
            }
        }

        impl std::str::FromStr for $type {
            type Err = crate::Error;

            fn from_str(name: &str) -> Result<Self, crate::Error> {
                match name {
                    $($name $(| $alias)* => Ok($type::$variant),)*
                    _ => {
                        let names = [$($name),*].join(", ");
                        Err(crate::Error::Unreadable(format!("{name:?} is not a known name. Use one of: {names}")))
                    }
                }
            }
        }
    };
}
