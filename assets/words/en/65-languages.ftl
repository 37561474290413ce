## Languages

