/// Declares a rules struct: each field's help, type, default, range and unit, in one place.
/// A field with no range is a [`choice!`](crate::choice!). See [`rules`](mod@crate::rules).
///
/// A field that a stored file lacks takes its default, so new fields keep old files readable.
#[macro_export]
macro_rules! rules {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $help:literal])+
            $key:ident: $type:ty = $default:expr $(, $min:literal..=$max:literal $unit:literal)?;
        )+}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, ::serde::Serialize, ::serde::Deserialize)]
        #[serde(default)]
        $visibility struct $name {$(
            $(#[doc = $help])+
            pub $key: $type,
        )+}

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $default),+ }
            }
        }

        impl $crate::rules::Declared for $name {
            const PARAMS: &'static [$crate::rules::Param<Self>] = &[$(
                $crate::rules::Param {
                    key: stringify!($key),
                    help: &[$($help),+],
                    kind: $crate::rules!(@kind $type $(, $min, $max, $unit)?),
                    get: |rules| $crate::rules::Value::to_number(rules.$key),
                    set: |rules, number| rules.$key = $crate::rules::Value::from_number(number),
                },
            )+];
        }
    };
    (@kind $type:ty) => {
        $crate::rules::Kind::Choice(<$type as $crate::rules::Choice>::NAMES)
    };
    (@kind $type:ty, $min:literal, $max:literal, $unit:literal) => {
        $crate::rules::Kind::Number {
            min: $min as f64,
            max: $max as f64,
            unit: $unit,
            whole: <$type as $crate::rules::Value>::WHOLE,
        }
    };
}

/// Declares an enum whose variants have names in files and on the command line.
#[macro_export]
macro_rules! choice {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, ::serde::Serialize, ::serde::Deserialize)]
        $visibility enum $name {
            $($(#[$variant_meta])* #[serde(rename = $text)] $variant,)+
        }

        impl $crate::rules::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($text),+];

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
