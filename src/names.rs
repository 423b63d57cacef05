//! Enums whose values have names, as on the command line.

/// Gives an enum `ALL`, and a `Display` and a `FromStr` by these names. Further names are only read.
macro_rules! named {
    ($type:ident { $($variant:ident = $name:literal $(| $alias:literal)*),* }) => {
        impl $type {
            /// Every value.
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
                    _ => Err(crate::Error::Unreadable(format!("{name:?} is none of {}", [$($name),*].join(", ")))),
                }
            }
        }
    };
}
